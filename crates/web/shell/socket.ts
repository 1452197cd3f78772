// A WebSocket that Rust can poll.

import type { Line } from "./messages";

/** `wake` is called whenever there is something to receive. */
export function dial(address: string, wake: () => void): Line {
  const [socket, unsent, unread] = [new WebSocket(address), [] as string[], [] as string[]];
  const line = {
    isClosed: false,
    send: (text: string) => void (socket.readyState === WebSocket.OPEN ? socket.send(text) : unsent.push(text)),
    receive: () => unread.shift(),
    close: () => socket.close(),
  };
  socket.onopen = () => unsent.forEach((text) => socket.send(text));
  socket.onmessage = ({ data }) => {
    unread.push(String(data));
    wake();
  };
  socket.onclose = () => {
    line.isClosed = true;
    wake();
  };
  return line;
}
