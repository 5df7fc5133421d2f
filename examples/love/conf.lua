function love.conf(t)
  t.identity = "hangtime-example"
  t.window.title = "Hangtime in LÖVE"
  t.window.width, t.window.height = 1280, 720
  t.window.resizable = true
end
