//! What a host does with jobs.

/// Tells one job's answers from another's. Whoever starts a job chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(pub u64);

/// Does jobs of type `J` away from its caller, who is never made to wait.
pub trait Runner<J, A> {
    /// Begins `job`, or queues it.
    fn start(&mut self, id: JobId, job: J);

    /// The job is no longer wanted. An answer to it may still come, and is to be dropped.
    fn stop(&mut self, id: JobId);

    /// The next answer, if one has come. A long job gives several.
    fn answer(&mut self) -> Option<(JobId, A)>;
}
