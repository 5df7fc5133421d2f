## The hero is the exported scene, as it came. This only listens to it.
extends Node2D

const Hero = preload("res://hero/platformer_hero.gd")

var _gems := 0

@onready var _hero: Hero = $Hero
@onready var _dust: CPUParticles2D = $Dust
@onready var _status: Label = $Status
@onready var _help := _status.text


func _ready() -> void:
	for event: Signal in [_hero.jumped, _hero.landed, _hero.dashed]:
		event.connect(_raise_dust)
	for gem: Area2D in get_tree().get_nodes_in_group(&"gem"):
		gem.body_entered.connect(_collect.bind(gem))


func _process(_delta: float) -> void:
	var facts := [_help, _gems, _hero.tuning.jump_speed, _hero.state_name]
	_status.text = "%s\n%d of 4 gems  ·  jump speed %.0f  ·  %s" % facts


func _raise_dust() -> void:
	_dust.global_position = _hero.global_position
	_dust.restart()


func _collect(body: Node2D, gem: Area2D) -> void:
	if body == _hero:
		_gems += 1
		gem.queue_free()
