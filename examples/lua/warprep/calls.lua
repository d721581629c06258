-- The one way into C. Each argument is checked and converted as the header says, since the FFI
-- would round a fraction, wrap a large number and cut a text at a NUL.

local ffi = require("ffi")
local header = require(((...):gsub("calls$", "header")))
local C = require(((...):gsub("calls$", "library")))
local handles = require(((...):gsub("calls$", "handles")))

local calls = {}

local Problem = {}

function Problem:__tostring()
  local place = self.line > 0 and ("%s:%d"):format(self.file or "line", self.line) or self.file
  local path = self.path ~= "" and self.path .. ": " or ""
  return ("%s%s%s [%s]"):format(place and place .. ": " or "", path, self.message, self.code)
end

local function problem_from(struct)
  local problem = { status = struct.status, line = struct.line, column = struct.column }
  for _, key in ipairs({ "code", "path", "message" }) do problem[key] = ffi.string(struct[key]) end
  return setmetatable(problem, Problem)
end

local function refuse(name, wanted, value)
  local shown = type(value) == "string" and "a string" or tostring(value)
  error(("%s must be %s, not %s"):format(name, wanted, shown), 0)
end

local RANGES = {
  int32 = { -2 ^ 31, 2 ^ 31 - 1 },
  size = { 0, 2 ^ 31 - 1 },
  int64 = { -2 ^ 53, 2 ^ 53 },
  uint64 = { 0, 2 ^ 53 },
}
local FLAGS = { value = true, present = true, blocked = true }
local VIEWERS = { spectator = header.constants.SPECTATOR, referee = header.constants.REFEREE }

local function number(name, kind, value)
  local range = RANGES[kind]
  if kind == "int32" and FLAGS[name] and type(value) == "boolean" then return value and 1 or 0 end
  if (name == "viewer" or name == "sender") and VIEWERS[value] then return VIEWERS[value] end
  if kind:match("64$") and ffi.istype(kind .. "_t", value) then return value end
  if type(value) ~= "number" then refuse(name, "a number", value) end
  if range and not (value >= range[1] and value <= range[2] and value % 1 == 0) then
    refuse(name, ("a whole number from %.0f to %.0f"):format(range[1], range[2]), value)
  end
  if name == "viewer" and (value < 0 or value > header.constants.REFEREE) then
    refuse(name, "0, 1, SPECTATOR or REFEREE", value)
  end
  return value
end

--- A list's length, or nil if the table has a hole or any other key.
function calls.length(list)
  local size = 0
  for _ in pairs(list) do size = size + 1 end
  for index = 1, size do
    if list[index] == nil then return nil end
  end
  return size
end

local function c_type(kind)
  return kind == "double" and kind or kind .. "_t"
end

local function handle(call, name, kind, value)
  if value == nil then return nil end
  local type_name, to_change = kind:match("wp_%w+"), not kind:match("^const")
  if type_name == "wp_data" and type(value) == "table" and not getmetatable(value) then
    if name == "options" and next(value) == nil then return nil end
    value = handles.classes.wp_data.of(value)
  end
  local state = handles.state(value)
  if not state or state.type ~= type_name then refuse(name, "a " .. type_name, value) end
  table.insert(call.used, state)
  if to_change then table.insert(call.changed, state) end
  call.host = state.host or call.host
  return handles.pointer(name, state, to_change)
end

-- The one or two C arguments for a value.
local function input(call, name, kind, value)
  if kind == "pointer" or kind:match("_callback$") then return value end
  if kind:match("wp_") then return handle(call, name, kind, value) end
  if kind == "text" or kind == "bytes" then
    if value ~= nil and type(value) ~= "string" then refuse(name, "a string", value) end
    if kind == "bytes" and not value and name ~= "secret" then refuse(name, "a string", value) end
    if kind == "bytes" then return value, value and #value or 0 end
    if value and value:find("\0", 1, true) then error(name .. " must not hold a NUL", 0) end
    return value
  end
  local item = kind:match("^(%w+)%[%]$")
  if not item then return number(name, kind, value) end
  if type(value) ~= "table" or not calls.length(value) then
    refuse(name, "a list with no hole and no other key", value)
  end
  local array = ffi.new(c_type(item) .. "[?]", #value)
  for i = 1, #value do array[i - 1] = number("each of " .. name, item, value[i]) end
  return array, #value
end

-- Room for what a call stores, and a function that reads it.
local function output(call, kind, count)
  if kind == "error" then
    local struct = ffi.new("wp_error")
    return struct, function() return problem_from(struct) end
  elseif kind == "text" then
    local out = ffi.new("char *[1]")
    return out, function()
      local text = ffi.string(out[0])
      C.wp_text_free(out[0])
      return text
    end
  elseif kind:match("^wp_") then
    local out = ffi.new(kind .. " *[1]")
    local rolls = kind == "wp_dice" or kind == "wp_battle"
    return out, function() return handles.own(kind, out[0], rolls and call.host or nil) end
  end
  local array = ffi.new(c_type(kind:match("%w+")) .. "[?]", count or 1)
  return array, function()
    local numbers = {}
    for i = 1, count or 1 do numbers[i] = tonumber(array[i - 1]) end
    return count and numbers or numbers[1]
  end
end

local function arguments_for(signature, ...)
  local call = { passed = {}, size = 0, readers = {}, used = {}, changed = {} }
  local taken = 0
  for index = 2, #signature do
    local name, kind = signature[index]:match("(.-): (.+)")
    local stored, is_sized = kind:match("^out (.+)"), kind == "bytes" or kind:match("%]$")
    local value, first, size
    if is_sized or not stored then
      taken = taken + 1
      value = select(taken, ...)
    end
    if stored then
      size = is_sized and number("count", "size", value) or nil
      first, call.readers[#call.readers + 1] = output(call, stored, size)
    else
      first, size = input(call, name, kind, value)
    end
    call.passed[call.size + 1], call.passed[call.size + 2] = first, size
    call.size = call.size + (is_sized and 2 or 1)
  end
  return call
end

local function returned(signature, call, value)
  local kind = signature[1]
  if kind == "void" or value == nil then return nil end
  if kind == "text" then return ffi.string(value) end
  if not kind:match("wp_") then return tonumber(value) end
  return handles.borrow(kind:match("wp_%w+"), value, call.used[1], signature.until_changed)
end

local function invoke(name, signature, ...)
  local call = arguments_for(signature, ...)
  if signature[1] ~= "status" then
    return (returned(signature, call, C[name](unpack(call.passed, 1, call.size))))
  end
  local struct = ffi.new("wp_error")
  call.passed[call.size + 1] = struct
  if C[name](unpack(call.passed, 1, call.size + 1)) ~= header.constants.OK then
    local raised = call.host and call.host.raised
    if not raised then error(problem_from(struct)) end
    call.host.raised = nil
    error(raised.value, 0)
  end
  for _, state in ipairs(call.changed) do state.changes = state.changes + 1 end
  local results = {}
  for index, read in ipairs(call.readers) do results[index] = read() end
  return unpack(results)
end
-- Compiled code cannot be called back, and would let go of an argument before its last use in C.
jit.off(invoke)

--- A function for a C call, without the arguments through which it stores.
function calls.bind(name)
  return function(...) return invoke(name, header.calls[name], ...) end
end

--- Rolls a host's die. An error must not cross C, so it waits for the call that is rolling.
function calls.call_back(host, sides)
  host.rolling = true
  local ok, face = pcall(function() return number("a die's face", "int32", host.roll(sides)) end)
  host.rolling = false
  if ok then return face end
  host.raised = { value = face }
  return 0
end

return calls
