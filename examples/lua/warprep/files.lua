-- Reads a scenario and its armies from disk, since the library opens no file.

local warprep = require(((...):gsub("%.files$", "")))

local files = {}

local function bytes_of(path)
  local file, why = io.open(path, "rb")
  if not file then error(why, 0) end
  local bytes, failure = file:read("*a")
  file:close()
  return bytes or error(path .. ": " .. failure, 0)
end

-- Makes a call, and has any problem name the file.
local function about(path, call, ...)
  local ok, result = pcall(call, ...)
  if ok then return result end
  if type(result) == "table" then result.file = path end
  error(result, 0)
end

--- An army, and a list of warnings. `read(path)` gives a file's bytes; by default from disk.
function files.read_army(path, read)
  local army, warnings = about(path, warprep.Army.read, (read or bytes_of)(path)), {}
  for index = 1, army:warning_count() do
    warnings[index] = army:warning(index - 1)
    warnings[index].file = path
  end
  return army, warnings
end

--- A scenario with the armies that it names, and their warnings.
function files.read_scenario(path, read)
  local scenario, warnings = about(path, warprep.Scenario.read, (read or bytes_of)(path)), {}
  for side = 0, 1 do
    local name = scenario:army_path(side)
    if name then
      local absolute = name:match("^[/\\]") or name:match("^%a:")
      local folder = not absolute and path:match("^.*[/\\]") or ""
      local army, own = files.read_army(folder .. name, read)
      about(path, scenario.set_army, scenario, side, army)
      for _, warning in ipairs(own) do warnings[#warnings + 1] = warning end
    end
  end
  return scenario, warnings
end

return files
