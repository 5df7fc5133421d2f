## What the hero and the beetles share.
class_name Creature
extends CharacterBody2D

@export var speed := 140.0
@export var swim_speed := 60.0
