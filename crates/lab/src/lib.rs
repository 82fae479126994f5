//! Simulated ladders, queues and city demand.
