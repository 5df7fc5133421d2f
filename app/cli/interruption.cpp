#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace hangtime::cli {
namespace {

// Setting this is all that a signal handler may do.
std::atomic<bool> wasInterrupted = false;

void handleInterruptions(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    std::signal(SIGHUP, handler);
#endif
}

} // namespace

Interruption::Interruption()
    : watcher_([this](const std::stop_token& ending) {
          while (!ending.stop_requested() && !wasInterrupted)
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
          source_.request_stop();
      }) {
    handleInterruptions([](int /*signal*/) { wasInterrupted = true; });
}

Interruption::~Interruption() {
    handleInterruptions(SIG_DFL);
}

} // namespace hangtime::cli
