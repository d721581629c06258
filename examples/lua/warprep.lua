-- libwarprep for LuaJIT and LÖVE. Each C call is a function of the same name:
--
--     wp_battle_new(scenario, dice, &battle, &error)    battle = warprep.Battle.new(scenario, dice)
--     wp_battle_start(battle, WP_STAGE_ALL, &error)     battle:start(warprep.STAGE_ALL)
--     wp_contest_odds(NULL, 7, 9, &odds, &error)        odds = warprep.contest_odds(nil, 7, 9)
--
-- A failure raises a table with the fields of a wp_error. The collector frees what is made.

local ffi = require("ffi")
local header = require(... .. ".header")
local handles = require(... .. ".handles")
local calls = require(... .. ".calls")

local warprep = {}
for name, value in pairs(header.constants) do warprep[name] = value end
for _, type_name in ipairs(header.handles) do
  warprep[type_name:sub(4, 4):upper() .. type_name:sub(5)] = handles.classes[type_name]
end

for name in pairs(header.calls) do
  local type_name, verb = name:match("^(wp_%l+)_(.+)")
  local class = handles.classes[type_name]
  if verb ~= "free" then
    (class or warprep)[class and verb or name:sub(4)] = calls.bind(name)
  end
end

-- Trees --------------------------------------------------------------------------------------------

local Data = warprep.Data

-- What a table cannot say of itself: "object" even if it is empty, or a list's length with its nulls.
local shapes = setmetatable({}, { __mode = "k" })

local function plain(node)
  local kind = node:type()
  if kind == warprep.DATA_TEXT then return node:text() end
  if kind == warprep.DATA_NUMBER then return node:number(nil, 0) end
  if kind == warprep.DATA_BOOLEAN then return node:number(nil, 0) ~= 0 end
  if kind == warprep.DATA_NULL then return nil end
  local members = {}
  shapes[members] = kind == warprep.DATA_OBJECT and "object" or node:count()
  for index = 0, node:count() - 1 do
    members[node:key(index) or index + 1] = plain(node:at(index))
  end
  return members
end

--- The node at a path as Lua values, with nil for null. A wrong path raises, with the nearest key.
function Data:value(path)
  self:check(path, warprep.DATA_ABSENT)
  return plain(self:get(path))
end

local function list_length(value)
  local shape, size = shapes[value], calls.length(value)
  if shape == "object" then return nil end
  if not shape then return size end
  for key in pairs(value) do
    if type(key) ~= "number" or key < 1 or key > shape or key % 1 ~= 0 then return size end
  end
  return shape
end

local function fill(tree, path, value)
  if type(value) == "boolean" then return tree:set_flag(path, value) end
  if type(value) == "number" then return tree:set_number(path, value) end
  if type(value) ~= "table" then return tree:set_text(path, value) end
  if getmetatable(value) == Data then return tree:set(path, value) end
  local size = list_length(value)
  if size then
    tree:set(path, Data.new(warprep.DATA_LIST))
    for index = 1, size do fill(tree, ("%s[%d]"):format(path, index - 1), value[index]) end
    return
  end
  -- In order, so that the same table gives the same tree in every run.
  local keys = {}
  for key in pairs(value) do
    if type(key) ~= "string" then error("a table must be a list, or have strings as keys", 0) end
    keys[#keys + 1] = key
  end
  table.sort(keys)
  tree:set(path, Data.new(warprep.DATA_OBJECT))
  for _, key in ipairs(keys) do
    fill(tree, ('%s["%s"]'):format(path, (key:gsub('["\\]', "\\%0"))), value[key])
  end
end

--- A tree of Lua values. An empty table is a list, unless value() gave it for an object.
function Data.of(value)
  local tree = Data.new(warprep.DATA_OBJECT)
  fill(tree, "", value)
  return tree
end

-- Host dice ----------------------------------------------------------------------------------------

-- LuaJIT has room for few callbacks, so one serves all. The handles that can roll keep their host.
local hosts, last_context = setmetatable({}, { __mode = "v" }), 0
local roll_callback = ffi.cast("wp_dice_callback", function(context, sides)
  return calls.call_back(hosts[tonumber(ffi.cast("intptr_t", context))], sides)
end)
local new_host = warprep.Dice.new_host

--- Dice from `roll(sides)`. What it raises comes out of the call that was rolling.
function warprep.Dice.new_host(roll)
  if type(roll) ~= "function" then error("roll must be a function", 2) end
  local host = { roll = roll }
  last_context = last_context + 1
  hosts[last_context] = host
  local dice = new_host(roll_callback, ffi.cast("void *", last_context))
  handles.state(dice).host = host
  return dice
end
warprep.Dice.set_release = nil

return warprep
