"""Every public function of a module here can be called from the expressions of any spec."""
