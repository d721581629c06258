-- Objects that own something in the library or borrow it, and that know when it is gone.

local ffi = require("ffi")
local header = require(((...):gsub("handles$", "header")))
local C = require(((...):gsub("handles$", "library")))

local handles = { classes = {} }
local STATE = {} -- the key under which an object keeps it

function handles.state(object)
  return type(object) == "table" and rawget(object, STATE) or nil
end

local function wrap(state)
  return setmetatable({ [STATE] = state }, handles.classes[state.type])
end

function handles.own(type_name, pointer, host)
  local owned = ffi.gc(pointer, C[type_name .. "_free"])
  return wrap({ type = type_name, pointer = owned, changes = 0, host = host })
end

--- It keeps its lender from the collector.
function handles.borrow(type_name, pointer, lender, until_changed)
  local as_of = until_changed and lender.changes or nil
  return wrap({ type = type_name, pointer = pointer, changes = 0, lender = lender, as_of = as_of })
end

local function is_alive(state)
  local lender = state.lender
  if not lender or not state.pointer then return state.pointer ~= nil end
  return is_alive(lender) and (state.as_of or lender.changes) == lender.changes
end

local function expect_idle(state)
  if state.host and state.host.rolling then
    error("a dice callback cannot use the dice that are rolling, or their battle", 0)
  end
end

function handles.pointer(name, state, to_change)
  if not is_alive(state) then
    error(name .. " has been freed, or was lent by something that has changed since", 0)
  end
  if to_change and state.lender then error(name .. " is lent, and cannot be changed", 0) end
  expect_idle(state)
  return state.pointer
end

--- Frees it now. Freeing it again does nothing, and any other use raises.
local function free(object)
  local state = handles.state(object) or error("free needs its object, as in battle:free()", 2)
  expect_idle(state)
  if state.pointer and not state.lender then C[state.type .. "_free"](ffi.gc(state.pointer, nil)) end
  state.pointer = nil
end

for _, type_name in ipairs(header.handles) do
  local class = { free = free }
  class.__index = class
  handles.classes[type_name] = class
end

return handles
