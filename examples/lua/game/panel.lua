-- The question, a button for each way to answer it, and the latest events.

local warprep = require("warprep")
local drag, match = require("drag"), require("match")
local graphics = love.graphics

local PADDING, LOG_HEIGHT = 12, 190
local HINT = "Drag onto the table. While you do, the wheel or the right button turns it."

local panel = { WIDTH = 340, buttons = {} }
local INNER = panel.WIDTH - 2 * PADDING
-- What belongs to the open prompt: how far its buttons are scrolled, and the choices so far.
local form = {}

local function button(text, press)
  return { text = text, press = press }
end

local function answering(text, fields)
  return button(text, function() match.answer(fields) end)
end

-- Each press gives the item its next choice.
local function cycling(item)
  local at = 0
  for index, choice in ipairs(item.choices) do
    if choice.id == (form.values[item.id] or item.default) then at = index end
  end
  local chosen = at > 0 and item.choices[at].label or "choose"
  return button(item.id .. "  " .. item.label .. ": " .. chosen, function()
    form.values[item.id] = item.choices[at % #item.choices + 1].id
  end)
end

local function item_button(prompt, item)
  if prompt.shape == "assign" then return cycling(item) end
  if not prompt.positions then return answering(item.label, { choice = item.id }) end
  local lifting = button(item.id .. "  " .. item.label, function(x, y) drag.lift(item, x, y) end)
  lifting.item = item
  return lifting
end

-- Some items matter only when another has a certain choice.
local function matters(prompt, item)
  for _, other in ipairs(item.when and prompt.items or {}) do
    if other.id == item.when.item then
      return (form.values[other.id] or other.default) == item.when.choice
    end
  end
  return true
end

local function buttons_for(prompt)
  local buttons = { button("Take the suggestion (space)", match.take_suggestion) }
  if prompt.may_pass then table.insert(buttons, answering("Pass", { pass = true })) end
  if prompt.shape == "assign" then
    local values = next(form.values) and form.values or warprep.Data.new(warprep.DATA_OBJECT)
    table.insert(buttons, answering("Done", { values = values }))
  end
  for _, choice in ipairs(prompt.choices or {}) do
    table.insert(buttons, answering(choice.label, { choice = choice.id }))
    buttons[#buttons].choice = choice
  end
  for _, item in ipairs(prompt.items or {}) do
    if matters(prompt, item) then table.insert(buttons, item_button(prompt, item)) end
  end
  return buttons
end

local function height_of(text, width)
  local font = graphics.getFont()
  return #select(2, font:getWrap(text, width)) * font:getHeight()
end

local function paragraph(text, x, y, ...)
  graphics.setColor(...)
  graphics.printf(text, x, y, INNER)
  return y + height_of(text, INNER) + PADDING / 2
end

local function draw_buttons(x, y, limit)
  local buttons = buttons_for(match.prompt)
  form.first = math.max(1, math.min(form.first, #buttons))
  for index = form.first, #buttons do
    local each = buttons[index]
    each.x, each.y, each.height = x, y, height_of(each.text, INNER - PADDING) + 6
    if y + each.height > limit - 16 then
      return paragraph("Scroll for more", x, y, 0.7, 0.7, 0.7)
    end
    graphics.setColor(0.25, 0.3, 0.38)
    graphics.rectangle("fill", x, y, INNER, each.height, 3)
    graphics.setColor(1, 1, 1)
    graphics.printf(each.text, x + PADDING / 2, y + 3, INNER - PADDING)
    table.insert(panel.buttons, each)
    y = y + each.height + 3
  end
end

local function draw_log(x, top, y)
  for index = #match.log, 1, -1 do
    y = y - height_of(match.log[index], INNER) - 3
    if y < top then return end
    paragraph(match.log[index], x, y, 0.75, 0.75, 0.72)
  end
end

-- The result, or else the round and the scores.
local function standing(view)
  local result, rounds = view.result, view.rounds
  if result then
    local verdict = result.winner and view.armies[result.winner + 1].name .. " win" or "A draw"
    return ("%s. The score is %d to %d."):format(verdict, unpack(result.scores))
  end
  if not rounds or (rounds.round or 0) == 0 then return nil end
  return ("Round %d of %d. The score is %d to %d.")
    :format(rounds.round, rounds.count, unpack(view.victory.scores))
end

function panel.draw()
  local x, height = graphics.getWidth() - panel.WIDTH + PADDING, graphics.getHeight()
  local prompt, idle = match.prompt, match.is_over and "That is the end." or "The computer moves."
  local y = paragraph("You are " .. match.view.armies[match.PLAYER + 1].name .. ", in blue.",
    x, PADDING, 0.55, 0.7, 1)
  local score = standing(match.view)
  if score then y = paragraph(score, x, y, 1, 0.85, 0.2) end
  y = paragraph(prompt and prompt.text or idle, x, y, 1, 1, 1)
  panel.buttons = {}
  if prompt then
    if form.id ~= prompt.id then form = { id = prompt.id, first = 1, values = {} } end
    if prompt.positions then y = paragraph(HINT, x, y, 0.7, 0.7, 0.7) end
    draw_buttons(x, y, height - LOG_HEIGHT)
    y = height - LOG_HEIGHT
  end
  if match.refusal then y = paragraph(match.refusal, x, y, 1, 0.55, 0.5) end
  draw_log(x, y, height - PADDING)
end

function panel.scroll(notches)
  form.first = (form.first or 1) - math.floor(notches)
end

local function button_at(x, y)
  for _, each in ipairs(panel.buttons) do
    if x >= each.x and x <= each.x + INNER and y >= each.y and y <= each.y + each.height then
      return each
    end
  end
end

function panel.choice_at(x, y)
  return (button_at(x, y) or {}).choice
end

--- Whether a button was there. They are then gone until the next frame, as their prompt may be.
function panel.press(x, y)
  local pressed = button_at(x, y)
  if not pressed then return false end
  panel.buttons = {}
  if match.prompt and match.prompt.id == form.id then pressed.press(x, y) end
  return true
end

return panel
