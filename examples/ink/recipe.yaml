extends: mines
size: 64x44
theme: theme.yaml
