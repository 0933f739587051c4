"""From keys, clicks and controllers to commands. No view reads a device."""
