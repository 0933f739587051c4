"""Events and specs as sentences. Made from the data, so they can't go stale."""
