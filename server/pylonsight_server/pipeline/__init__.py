"""From frames to events: tracking, identity, inspection and confirmation."""
