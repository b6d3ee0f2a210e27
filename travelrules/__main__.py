from travelrules.cli import main

raise SystemExit(main())
