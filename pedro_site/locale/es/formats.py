"""Central America writes a decimal point, where Django's Spanish has a comma."""

DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
