-- Usage: luajit print_values.lua MODULE
setmetatable(_G, { __newindex = function(_, name) error("made the global " .. name) end })
for key, value in pairs(require(arg[1])) do
  print(key .. "=" .. (type(value) == "number" and ("%.17g"):format(value) or tostring(value)))
end
