local function is_among(value, list)
  for _, item in ipairs(list) do
    if item == value then
      return true
    end
  end
  return false
end

--- Sets each field of `params` from the value with its key, if there is one. Raises an error if
--- that is of another type, or is not one of the field's `choices`.
local function fill(params, values, choices)
  for key, fallback in pairs(params) do
    local value, names = values[key], choices[key]
    if value ~= nil then
      if type(value) ~= type(fallback) or (names and not is_among(value, names)) then
        local expected = names and table.concat(names, " or ") or "a " .. type(fallback)
        error(("%s: expected %s, not %s"):format(key, expected, tostring(value)), 2)
      end
      params[key] = value
    end
  end
  return params
end

return { fill = fill }
