"""Moving progress between devices: by sync, export and import."""
