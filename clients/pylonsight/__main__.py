from pylonsight.cli import main

main()
