## The values that {{name}}_hero.gd moves by. The exported ones are in {{name}}_tuning.tres.
##
## Speeds and accelerations are magnitudes, per second.
extends Resource

{{properties}}