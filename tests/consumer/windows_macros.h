// The macros that a Windows game has before it includes anything of ours. MinGW's <windows.h> has
// `near` and `far`. In C++ it lacks three that Microsoft's defines, so they are added here, after
// the standard library, which unlike Microsoft's cannot bear them.
#pragma once

#include <bits/stdc++.h>
#include <windows.h>
#include <windowsx.h>

#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define small char
