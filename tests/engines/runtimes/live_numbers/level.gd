extends Node2D
## Runs the program after "--" once for each list of its arguments, which "then" parts. After each,
## prints the numbers of the hero that is playing and of one that has just been made.


func _ready() -> void:
	var words := Array(OS.get_cmdline_user_args())
	var program: String = words.pop_front()
	for arguments in "\n".join(words).split("\nthen\n"):
		await get_tree().create_timer(0.2).timeout
		OS.execute(program, arguments.split("\n"))
		await get_node("/root/HangtimeLive").followed
		var newcomer: Node = load("res://hero.tscn").instantiate()
		add_child(newcomer)
		print("NUMBERS ", JSON.stringify({"playing": $Hero.numbers(), "new": newcomer.numbers()}))
	get_tree().quit()
