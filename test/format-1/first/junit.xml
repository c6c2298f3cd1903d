<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" tests="3" failures="1" errors="0" skipped="0">
  <testsuite name="core" timestamp="2027-01-06T06:30:28.905Z" time="9.379" tests="3" failures="1" errors="0" skipped="0">
    <properties>
      <property name="seed" value="42"/>
    </properties>
    <testcase classname="chaos.core" name="core / store / kill" time="4.188">
      <failure message="When store is killed, an acknowledged write does not read back through &quot;read&quot;." type="unexpected_status"><![CDATA[When store is killed, an acknowledged write does not read back through "read".
  Cause     kill store
  Observed  GET /notes/{id} expected 2xx, got 404
            GET http://localhost:18080/notes/1975372d-4030-4161-a90c-626ea8c94cbd answered 404
  Repeats   Reproduced in 1 of 1 replay
  Advice    Accepted work lived only in memory, or its consumer did not come back for it. Store it
            durably before answering, and take a job off its queue only once it is done.
  Log       front | GET /notes failed: TypeError: fetch failed (6 times)
  Log       store | listening on 8000 (2 times)
  Id        fingerprint ee67a518, signature 009179cb960e
  Replay    chaos-action replay first/traces/compose-42-9b8a7e3d898e.json]]></failure>
    </testcase>
    <testcase classname="chaos.core" name="core / front / kill" time="1.528"/>
    <testcase classname="chaos.core" name="core / front -> store:8000 / blackhole" time="3.663">
      <system-out><![CDATA[Weakness: When store goes silent for front, "write" hangs instead of failing.
  Target    front -> store:8000
  Observed  "write" had no answer after 2s
  Advice    Give the call a time-out shorter than its caller's, and do not queue commands while
            disconnected.
  Score     Lowers fails_fast
  Id        fingerprint f155deaa]]></system-out>
    </testcase>
  </testsuite>
</testsuites>
