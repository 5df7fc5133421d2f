#include "game.h"

#include <iostream>

int main() {
    std::cout << playGame();
}
