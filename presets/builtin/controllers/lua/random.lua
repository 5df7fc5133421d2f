local bit = require("bit")

--- SplitMix64: the same numbers on every platform, which a library's are not.
local Random = {}
Random.__index = Random

function Random.new(seed)
  return setmetatable({
    state = seed,
  }, Random)
end

function Random:next()
  self.state = self.state + 0x9e3779b97f4a7c15ULL
  local bits = self.state
  bits = bit.bxor(bits, bit.rshift(bits, 30)) * 0xbf58476d1ce4e5b9ULL
  bits = bit.bxor(bits, bit.rshift(bits, 27)) * 0x94d049bb133111ebULL
  return bit.bxor(bits, bit.rshift(bits, 31))
end

--- From 0 to just under 1.
function Random:share()
  return tonumber(bit.rshift(self:next(), 11)) * 2 ^ -53
end

return Random
