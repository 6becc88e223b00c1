<?xml version="1.0" encoding="utf-8"?>
<testsuites name="opconform">
  <testsuite name="neg" tests="1" failures="0" errors="0" skipped="1" time="0.003">
    <testcase classname="neg" name="Neg" time="0.003">
      <skipped message="1 expected divergence: Not explained yet.">170 pass, 6 wrong-value, 30 not-applicable</skipped>
    </testcase>
  </testsuite>
</testsuites>
