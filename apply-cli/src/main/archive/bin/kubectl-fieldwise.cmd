@echo off
rem With this on the PATH, 'kubectl fieldwise' is the fieldwise command.
"%~dp0fieldwise.cmd" %*
