# Widgets.
