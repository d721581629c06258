dofile(love.filesystem.getSource() .. "/../../../examples/lua/game/conf.lua")
