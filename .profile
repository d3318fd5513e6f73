# Heroku runs this before a dyno's command, with the app in $HOME.
export PATH="$HOME/bin:$PATH"
