#include "net/loop/loop.hpp"

#include <new>

#include <gmock/gmock.h>

#include "net/loop/worker_thread.hpp"

namespace livingboard {
namespace {

void run_out_of_memory() {
  throw std::bad_alloc{};
}

TEST(Loop, GoesOnAfterAFaultInATaskOrAnAlarm) {
  Loop loop;
  bool went_on = false;
  Alarm alarm{loop, [&] {
                loop.post([&] {
                  went_on = true;
                  loop.stop();
                });
                run_out_of_memory();
              }};
  loop.post(run_out_of_memory);
  loop.post([&] { alarm.set_after(Duration{0}); });
  loop.run();
  EXPECT_TRUE(went_on);
}

TEST(WorkerThread, ReportsBackInOrderEvenAfterAFault) {
  Loop loop;
  WorkerThread worker{loop};
  std::vector<int> reported;
  int result = 0;
  worker.run(run_out_of_memory, [&] { reported.push_back(1); });
  worker.run([] {}, run_out_of_memory);
  worker.run([&] { result = 3; },
             [&] {
               reported.push_back(result);
               loop.stop();
             });
  loop.run();
  EXPECT_THAT(reported, testing::ElementsAre(1, 3));
}

}  // namespace
}  // namespace livingboard
