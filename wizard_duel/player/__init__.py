"""What a player keeps between launches: settings and records."""
