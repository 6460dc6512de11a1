"""The developer's tools: designing stages, taking screenshots and trying installs."""
