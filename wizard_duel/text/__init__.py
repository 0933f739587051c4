"""Events and specs as sentences. They are generated from the data, so they always match it."""
