#include "ports/budget.hpp"

#include <deque>
#include <memory>

#include <gtest/gtest.h>

namespace livingboard::test {
namespace {

struct Reader {
  explicit Reader(Budget& budget) : account(budget, 100, [this] { is_cut_off = true; }) {}

  Budget::Account account;
  bool is_cut_off = false;
};

TEST(Budget, AConnectionMayHoldItsLimitBeyondOneLongMessage) {
  Budget budget{1'000};
  Reader reader{budget};
  EXPECT_TRUE(reader.account.add(500));
  EXPECT_TRUE(reader.account.add(100));
  EXPECT_FALSE(reader.account.add(1));
  EXPECT_TRUE(reader.is_cut_off);
  EXPECT_EQ(budget.used(), 0U);
}

TEST(Budget, SlowReadersPayOldestFirstAndNotAPhoneThatHasWaitedLonger) {
  Budget budget{10'000};
  Reader phone{budget};
  ASSERT_TRUE(phone.account.add(10));
  std::deque<Reader> slow;
  for (int count = 0; count < 3'000; ++count) {
    ASSERT_TRUE(slow.emplace_back(budget).account.add(1'000));
    ASSERT_LE(budget.used(), budget.limit());
  }
  EXPECT_FALSE(phone.is_cut_off);
  EXPECT_TRUE(slow[2'990].is_cut_off);
  EXPECT_FALSE(slow[2'991].is_cut_off);
}

TEST(Budget, WhatCouldNeverFitCostsNobodyElse) {
  Budget budget{1'000};
  budget.reserve(200);
  Reader first{budget};
  Reader second{budget};
  EXPECT_TRUE(first.account.add(700));
  EXPECT_FALSE(second.account.add(801));
  EXPECT_FALSE(first.is_cut_off);
  budget.reserve(400);
  EXPECT_TRUE(first.is_cut_off);
}

TEST(Budget, AnAccountMayOutliveIt) {
  auto budget = std::make_unique<Budget>(1'000);
  Reader reader{*budget};
  ASSERT_TRUE(reader.account.add(5));
  budget.reset();
  EXPECT_EQ(reader.account.held(), 0U);
}

}  // namespace
}  // namespace livingboard::test
