function love.conf(settings)
  settings.window.title = "libwarprep"
  settings.window.width, settings.window.height = 1200, 720
  settings.window.minwidth, settings.window.minheight = 900, 560
  settings.window.resizable = true
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
