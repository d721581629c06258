-- Finds the shared library. WARPREP_LIBRARY names its file; else the system looks for it.

local ffi = require("ffi")
local header = require(((...):gsub("library$", "header")))

ffi.cdef(header.declarations)

local chosen = os.getenv("WARPREP_LIBRARY")
if chosen and chosen ~= "" then return ffi.load(chosen) end

-- A player's machine has the versioned name alone: libwarprep.so comes with the headers.
local versioned = { Windows = "libwarprep-%d.dll", OSX = "libwarprep.%d.dylib" }
local name = (versioned[ffi.os] or "libwarprep.so.%d"):format(header.constants.VERSION_MAJOR)
local found, library = pcall(ffi.load, name)
if found then return library end
local reason = library
found, library = pcall(ffi.load, "warprep")
if found then return library end
error("cannot load libwarprep. Install it, or set WARPREP_LIBRARY to its path: " .. reason, 0)
