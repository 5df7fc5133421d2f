## Lays its cells from a drawing, which a reader of the tests can follow.
extends TileMapLayer

## In the order of the atlas: rock, slope, shelf, spikes, ladder, moss and a chip in one corner.
const TILES := "#/-^H~0"

@export_multiline var drawing := ""


func _ready() -> void:
	var rows := drawing.split("\n")
	for y in rows.size():
		for x in rows[y].length():
			var letter := rows[y][x]
			if letter in TILES:
				set_cell(Vector2i(x, y), 0, Vector2i(TILES.find(letter), 0))
			elif letter == "`":
				set_cell(Vector2i(x, y), 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
			elif letter == "a":
				set_cell(Vector2i(x, y), 0, Vector2i(6, 0), 1)
			elif letter.is_valid_int():
				# The chip again: 1 flips it sideways, 2 flips it over and 4 transposes it.
				set_cell(Vector2i(x, y), 0, Vector2i(6, 0), letter.to_int() << 12)
