"""From plain cards and events to messages that fit Discord."""
