"""What the rooms and tables are built from: scenery, overlays, buttons, faces and effects."""
