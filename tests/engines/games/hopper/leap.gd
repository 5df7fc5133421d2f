class_name Leap
extends Resource

@export var height := 50.0
@export var time_to_peak := 0.35
@export var fall_scale := 1.5
