"""Hosting and joining in the window. The network's libraries load on the network's thread."""
