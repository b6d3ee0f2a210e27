"""A voyage's record, the commands that change it, and the state that is derived from it.

"We" are the players, and "she" is their rival or hunter. The modules, in reading order:

What is stored
- `record`: one voyage. It holds `entries` (its days) and a `chase_record` for each chase.

What is derived
- `progress`: how far the played entries have brought a ship.
- `today`: the next day, rolled from the seed. `events` draws its event from the `prompts`.
- `race`: the rival's days, the gap to her, and meetings. `pursuit`: the hours of a chase.
- `state`: all of those for one record. `log`, `stakes` and `gaps` look ahead from it.

What changes a record, each by the protocol in `commands`
- The plan: `planning` (with `new_legs`), and `refits` for the vessel.
- Today: `days`, `turns` for a new course, `endings` for an event, `rivals` and `chases`.
- The past: `corrections`.
"""
