"""Background tasks, one module a topic. Every module here is loaded at start-up."""
