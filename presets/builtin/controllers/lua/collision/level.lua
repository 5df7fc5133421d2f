local folder = (...):match("^(.-)collision[./]level$")
local Piece = require(folder .. "collision.piece").Piece
local PieceDetail = require(folder .. "collision.piece").PieceDetail
local World = require(folder .. "collision.world")
local Rect = require(folder .. "geometry").Rect
local Vec2 = require(folder .. "geometry").Vec2

local function points_of(list)
  local points = {}
  for index, point in ipairs(list) do
    points[index] = Vec2.new(point[1], point[2])
  end
  return points
end

local function box(kind, rect, detail)
  local left, bottom, width, height = unpack(rect)
  if not (height and width > 0 and height > 0) then
    error(kind .. ": expected { left, bottom, width, height }")
  end
  return Piece.new(kind, Rect.from_size(left, bottom, width, height), detail or PieceDetail.new())
end

local function outline(kind, corners)
  return Piece.through(kind, points_of(corners))
end

local function box_with_detail(kind, fields)
  local path = points_of(fields.path or {})
  local detail = PieceDetail.new(path, fields.speed, fields.seconds, fields.one_way, fields.times)
  return box(kind, fields.rect, detail)
end

--- The world of a level file, as a table. A rectangle is { left, bottom, width, height }, and +y is
--- up.
local function world_of(level)
  local pieces = {}
  local function add(list, kind, piece_of)
    for _, item in ipairs(list or {}) do
      table.insert(pieces, piece_of(kind, item))
    end
  end
  add(level.solids, "solid", box)
  add(level.one_way, "one_way", box)
  add(level.polygons, "polygon", outline)
  add(level.one_way_lines, "one_way_line", outline)
  add(level.hazards, "hazard", box)
  add(level.ladders, "ladder", box)
  add(level.springs, "spring", box_with_detail)
  add(level.movers, "moving_platform", box_with_detail)
  add(level.goals, "goal", box)
  add({ level.goal }, "goal", box)
  return World.new(pieces)
end

return { world_of = world_of }
