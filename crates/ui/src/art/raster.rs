//! egui's triangles as pixels, with no graphics card, so that a picture is the same on every host.

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Mesh, Pos2, Rect, Vec2, pos2};

/// Blends `mesh` into `image`, of which a point is `scale` pixels.
pub(crate) fn draw(
    image: &mut ColorImage,
    mesh: &Mesh,
    texture: &ColorImage,
    clip: Rect,
    scale: f32,
) {
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(image.width() as f32, image.height() as f32));
    for &corners in mesh.indices.as_chunks::<3>().0 {
        let corners = corners.map(|index| mesh.vertices[index as usize]);
        let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
        let bounds =
            Rect::from_points(&corners.map(|it| it.pos)).intersect(clip * scale).intersect(whole);
        for y in bounds.top() as usize..bounds.bottom().ceil() as usize {
            for x in bounds.left() as usize..bounds.right().ceil() as usize {
                // A hair off the middle, so that no pixel lies on the edge between two triangles.
                if let Some(weights) = weights(&corners, pos2(x as f32 + 0.5031, y as f32 + 0.5077))
                {
                    image[(x, y)] = image[(x, y)].blend(shade(&corners, weights, texture));
                }
            }
        }
    }
}

/// The barycentric coordinates of `place`, if it is inside.
fn weights([a, b, c]: &[Vertex; 3], place: Pos2) -> Option<[f32; 3]> {
    let area = |p: Pos2, q: Pos2, r: Pos2| (q - p).x * (r - p).y - (q - p).y * (r - p).x;
    let whole = area(a.pos, b.pos, c.pos);
    let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| area(p.pos, q.pos, place) / whole);
    weights.iter().all(|weight| (0.0..f32::INFINITY).contains(weight)).then_some(weights)
}

fn shade(corners: &[Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> Color32 {
    let (mut uv, mut tint) = (Vec2::ZERO, [0.0; 4]);
    for (corner, weight) in corners.iter().zip(weights) {
        uv += corner.uv.to_vec2() * weight;
        (0..4).for_each(|channel| tint[channel] += f32::from(corner.color[channel]) * weight);
    }
    let nearest = |share: f32, count: usize| ((share * count as f32) as usize).min(count - 1);
    let texel = texture[(nearest(uv.x, texture.width()), nearest(uv.y, texture.height()))];
    let [red, green, blue, alpha] = std::array::from_fn(|channel| {
        (tint[channel] * f32::from(texel[channel]) / 255.0 + 0.5) as u8
    });
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

#[test]
fn a_translucent_square_covers_its_pixels_once_each_and_no_others() {
    let (mut image, mut mesh) = (ColorImage::filled([8, 8], Color32::WHITE), Mesh::default());
    mesh.add_colored_rect(
        Rect::from_min_max(pos2(1.0, 1.0), pos2(3.0, 3.0)),
        Color32::from_black_alpha(128),
    );
    draw(&mut image, &mesh, &ColorImage::filled([1, 1], Color32::WHITE), Rect::EVERYTHING, 2.0);
    let count = |grey| image.pixels().iter().filter(|&&it| it == Color32::from_gray(grey)).count();
    assert_eq!((count(127), count(255)), (16, 48));
}
