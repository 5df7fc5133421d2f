local folder = (...):match("^(.-)collision[./]world_features$")
local Vec2 = require(folder .. "geometry").Vec2

--- A side of a polygon or line that is neither level nor upright.
local Slope = {}
Slope.__index = Slope

function Slope.new(foot, normal, has_peak)
  return setmetatable({
    foot = foot or Vec2.new(), -- the lower end
    normal = normal or Vec2.new(), -- of length 1, and upward
    -- False where a one-way line climbs on from the upper end, which is then no place to stand.
    has_peak = has_peak ~= false,
  }, Slope)
end

--- How far a point lies above its line, along the normal.
function Slope:height_of(point)
  return self.normal:dot(point - self.foot)
end

--- A hazard or a spring.
local Zone = {}
Zone.__index = Zone

function Zone.new(kind, speed, is_sunk)
  return setmetatable({
    kind = kind or "hazard",
    speed = speed or 0,
    -- It is set into a solid, which may keep the body from overlapping it, so contact is enough.
    is_sunk = is_sunk or false,
  }, Zone)
end

--- What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for it. A
--- slope, platform or zone is found through a block that holds it and gives its index.
local Features = {}
Features.__index = Features

function Features.new(
  slope_bounds, platform_paths, zone_bounds, ladders, slopes, platforms, zones, rounding
)
  return setmetatable({
    slope_bounds = slope_bounds,
    platform_paths = platform_paths,
    zone_bounds = zone_bounds,
    ladders = ladders,
    slopes = slopes or {},
    platforms = platforms or {},
    zones = zones or {},
    -- More than arithmetic on a slope or platform can be out by, this far from the origin.
    rounding = rounding or 0,
  }, Features)
end

function Features:slope_of(block)
  return self.slopes[block.index + 1]
end

function Features:platform_of(block)
  return self.platforms[block.index + 1]
end

return { Slope = Slope, Zone = Zone, Features = Features }
