//! Playing someone who is elsewhere: what is said to the server, and a client that says it.

pub(crate) mod protocol;
