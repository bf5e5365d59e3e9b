"""The twelve card backs, each as a sharp drawing and as a 16-colour bitmap."""
