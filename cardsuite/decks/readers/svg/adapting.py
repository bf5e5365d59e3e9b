def adapt(root):
    pass
