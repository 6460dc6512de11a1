"""What the page and the app say to each other. The TypeScript types are generated from these."""
